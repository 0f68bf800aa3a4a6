<tileset tilewidth="6" tileheight="6" margin="1" spacing="1">
<image source="sheet.png" trans="ff00ff"/>
<tile id="0"><animation><frame tileid="1" duration="50"/><frame tileid="2" duration="0"/></animation></tile>
</tileset>
