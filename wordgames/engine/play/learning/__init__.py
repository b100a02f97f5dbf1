"""What each player knows, and the words that they have missed or saved."""
