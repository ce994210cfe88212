"""What a search leaves behind, and how any step of it is read back."""
