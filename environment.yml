# What ./dev takes from conda-forge. The program needs the spirv- packages alone; the others are for the tests.
name: demi
channels:
  - conda-forge
dependencies:
  - spirv-headers=1.4.350
  - spirv-tools=2026.2
  - glslang=16.6
  - shaderc
  - mesa-lavapipe
  - libvulkan-loader
  - libvulkan-headers
  - vulkan-validation-layers
