<tileset version="1.10" name="plain" tilewidth="9" tileheight="9" spacing="1" margin="1" tilecount="2" columns="2">
 <image source="tiles.png" width="21" height="11"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
</tileset>
