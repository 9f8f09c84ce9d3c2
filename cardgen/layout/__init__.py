"""A template and a card become a drawing: shapes, text and pictures, measured in millimetres."""
