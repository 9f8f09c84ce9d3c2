"""Earlier moves: looking through them, and correcting one."""
