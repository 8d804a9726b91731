"""Emergency playbooks, chosen from the registries by device class and never by a model."""
