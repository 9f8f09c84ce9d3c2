"""What a drawing is made of: lengths, colours, outlines, pictures and the files that hold them."""
