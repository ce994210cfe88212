"""What is really cheapest, found apart from any search: for verdicts, overlays and landmarks."""
