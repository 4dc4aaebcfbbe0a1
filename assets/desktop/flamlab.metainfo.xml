<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flamlab.Flamlab</id>
  <name>Flamlab</name>
  <summary>Transcribe drums, correct the labels and train networks</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Flamlab finds the kick, snare, hi-hat, toms and cymbals in a recording, and learns each song from your first
      corrections. Researchers choose data augmentation by ear and train networks with those settings. Students see
      what a network heard and where it went wrong.
    </p>
  </description>
  <launchable type="desktop-id">flamlab.desktop</launchable>
  <provides>
    <binary>flamlab</binary>
    <binary>flamlab-cli</binary>
    <mediatype>application/x-flamlab-annotation</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
