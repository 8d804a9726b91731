"""Emergency playbooks, chosen from the registries and never by a model."""
