"""Cards as images: for screens, Tabletop Simulator and print shops."""
