"""What only `referee serve` needs: a socket, and this computer's place on the network."""
