# What ./run fetches where the system's own packages cannot build Flipwise.
name: flipwise
channels:
  - conda-forge
dependencies:
  - cmake >=3.25
  - cpp-expected
  - cxx-compiler
  - fonts-conda-forge
  - libgl-devel
  - libhwy
  - ninja
  - qt6-main >=6.4
  - qt6-multimedia
  - qt6-wayland
