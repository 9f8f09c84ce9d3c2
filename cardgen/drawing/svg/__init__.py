"""SVG drawings as pictures: vector where a PDF can show them faithfully, and rendered by resvg where not."""
