<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flamlab-annotation">
    <comment>Flamlab annotation</comment>
    <sub-class-of type="application/json"/>
    <icon name="flamlab"/>
    <glob pattern="*.flam.json" weight="80"/>
  </mime-type>
</mime-info>
