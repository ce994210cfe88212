"""What a walk adds to the Grid view and to the panel."""
