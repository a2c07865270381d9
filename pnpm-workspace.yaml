packages:
  - packages/*
  - apps/*
  - tools

# Optional native add-ons of dependencies; their JavaScript fallbacks are the ones bundled.
ignoredOptionalDependencies:
  - "@napi-rs/nice"
  - msgpackr-extract
