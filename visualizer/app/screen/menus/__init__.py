"""What each menu holds."""
