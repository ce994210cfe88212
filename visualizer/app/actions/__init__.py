"""What the mouse, the keys and the menus do."""
