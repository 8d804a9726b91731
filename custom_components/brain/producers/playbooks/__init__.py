"""Emergency playbooks, chosen from the registries by what `kinds/` says, never by a model."""
