<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cudawizard.cudawizard</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>cudawizard</name>
  <summary>Install the CUDA and cuDNN that fit your framework</summary>
  <description>
    <p>
      Name a framework such as PyTorch, TensorFlow or JAX, and get a CUDA toolkit and cuDNN that fit it, your driver,
      your GPUs and your compiler. Toolkits go side by side without root, and are proven with CUDA samples.
    </p>
  </description>
  <launchable type="desktop-id">cudawizard.desktop</launchable>
  <provides>
    <binary>cudawizard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
