# What .ci/run fetches beside Debian's packages. Debian 12 has no ruff, and its clang-tidy takes four times as long,
# as it searches Qt's headers too.
name: flipwise-checks
channels:
  - conda-forge
dependencies:
  - clang-22
  - clang-tools =22
  - ruff
