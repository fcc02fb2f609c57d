"""What makes a playable pack a poor one. Each check yields findings."""
