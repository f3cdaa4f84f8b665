<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="statues" tilewidth="12" tileheight="24" tilecount="1" columns="0">
 <tile id="0">
  <image source="jackal.png" width="12" height="24"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="12" height="6"/>
  </objectgroup>
 </tile>
</tileset>
