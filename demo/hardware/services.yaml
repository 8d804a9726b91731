walk_in:
  name: Walk into the dark study
  description: The study's light level drops to 0 lx, and its motion sensor is on for ten seconds.
plug_in:
  name: Put the phone on charge
  description: The phone charges for ten seconds.
