"""What a device is: the one place that playbooks, scenes, routines and checks ask."""
