"""The past of people and sensors, which may prompt a press."""
