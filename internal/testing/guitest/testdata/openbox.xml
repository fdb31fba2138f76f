<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps XBoard's notes off the board, where one that is just opening would catch a click or a key. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications>
    <application title="Note">
      <focus>no</focus>
      <position force="yes"><x>0</x><y>0</y></position>
    </application>
  </applications>
</openbox_config>
