# What .ci/run fetches beside Debian's packages. Debian 12 has no ruff or actionlint, and its clang-tidy takes four times
# as long, as it searches Qt's headers too.
name: flipwise-checks
channels:
  - conda-forge
dependencies:
  - actionlint
  - clang-22
  - clang-tools =22
  - mypy
  - ruff
