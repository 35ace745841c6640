lang: en
requirements: requirements.md
min_coverage: 100
step_timeout: 1
