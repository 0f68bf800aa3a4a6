<?xml version="1.0" encoding="windows-1252"?>
<TextureAtlas imagePath="sheet.png">
<SubTexture name="a1" x="0" y="0" width="4" height="6" rotated="true" frameX="-1" frameY="-1" frameWidth="8" frameHeight="8"/>
<sprite n="a2" x="8" y="0" w="4" h="4" r="y" oX="1" oY="1" oW="8" oH="8"/>
</TextureAtlas>
