# Written by hand. brAIn keeps every comment and blank line in this file.

# --- Outside ---
- id: porch_on
  alias: Porch light at sunset
  triggers:
    - trigger: sun
      event: sunset
  actions:
    - action: light.turn_on
      target:
        entity_id: light.porch_light

- id: porch_off
  alias: Porch light off for the night
  triggers:
    - trigger: time
      at: "23:30:00"  # any later and it shines into the bedroom
  actions:
    - action: light.turn_off
      target:
        entity_id: light.porch_light

# --- Downstairs ---
- id: dining_on
  alias: Dining lights in the evening
  triggers:
    - trigger: time
      at: ["18:00:00", "21:15:00"]  # dinner, then a late drink
  actions:
    - action: light.turn_on
      target:
        entity_id: light.dining_lights

- id: door_alert
  alias: Tell me when the front door opens at night
  triggers:
    - trigger: state
      entity_id: binary_sensor.front_door
      to: open
  conditions:
    - condition: time
      after: "01:00:00"
      before: "05:00:00"
  actions:
    - action: persistent_notification.create
      data:
        message: The front door opened.

- id: kitchen_off
  alias: Kitchen off when everyone has gone
  triggers:
    - trigger: state
      entity_id: lock.front_door
      to: locked
      for: {hours: 20}
  actions:
    - action: light.turn_off
      target:
        entity_id: light.kitchen_cieling

# --- Upstairs ---
- id: landing_on
  alias: Landing light on motion
  triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: "on"
  actions:
    - action: light.turn_on
      target: {entity_id: light.landing_light}

- id: landing_off
  alias: Landing light off when still
  triggers:
    - trigger: state
      entity_id: binary_sensor.landing_motion
      to: "off"
      for: {minutes: 2}  # one minute left people in the dark
  actions:
    - action: light.turn_off
      target: {entity_id: light.landing_light}
