<Theme Name="A" Version="1">
  <Texture Filename="sheet.png" RefID="1" Mask="0,0,0" Filter="nearest"/>
  <Atlas Filename="spin.gif" RefID="2"/>
  <Material TexRefID="1" RefID="3" Color="255,200,200"/>
  <Material Like="3" RefID="4"/>
  <Cabinet Depth="0.3"/><Colors Well="#181024"/><Palette><Swatch Color="#60e4ff"/></Palette>
  <Block><Animation Name="idle"><Frame TextureUID="1" Rect="0,4,0,4" Count="3" Time="160"/></Animation>
    <Animation Filename="blink.xml"/><Sides><Animation TextureUID="2"/></Sides></Block>
  <Piece Name="I" Color="#6fdcf2" Tint="no"/><Garbage Color="9,9,9" Offset="0,0"/>
  <Ghost><Animation><Frame Color="9,9,9,9" Time="9"/></Animation></Ghost>
  <Sound Name="move" Filename="beep.wav" Volume="0.5"/><Music Filename="beep.wav"><Layer Name="fast" Filename="beep.wav"/></Music><Backdrop Filename="model.vox" Dim="0.2"/>
</Theme>
