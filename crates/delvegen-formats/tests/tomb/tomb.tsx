<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tomb" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="tomb.png" width="128" height="80"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="150"/>
  </animation>
 </tile>
</tileset>
