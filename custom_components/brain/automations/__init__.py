"""The one parser of automation configs."""
