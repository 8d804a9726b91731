blueprint:
  name: Act on a finding of brAIn's
  description: >-
    Runs your actions once for each new finding of the severities that you choose.
    The actions can use the variables `title`, `severity` and `check`.
  domain: automation
  input:
    severities:
      name: Severities
      default: [serious, critical]
      selector:
        select:
          multiple: true
          options: [info, warning, serious, critical]
    then:
      name: Actions
      selector:
        action:

# One pass can raise many findings at once.
mode: queued
max: 100
variables:
  severities: !input severities
  title: "{{ trigger.event.data.title }}"
  severity: "{{ trigger.event.data.severity }}"
  check: "{{ trigger.event.data.check }}"
triggers:
  - trigger: event
    event_type: brain_finding
conditions:
  - "{{ severity in severities }}"
actions: !input then
