<Scene Version="1" Background="16,16,24">
  <Camera Window="0,10,15,0" Fit="stretch" Height="2"/>
  <Cabinet Angle="45" Depth="0.5" ShadeX="0.7"/>
  <Faces Sides="wire" Edges="outlined" EdgeWidth="0.1"/>
  <Texture Filename="sheet.png" RefID="1" Mask="0,0,0" Filter="nearest"/>
  <Atlas Filename="spin.gif" RefID="2"/>
  <Material TexRefID="1" RefID="3" Color="255,200,200"/>
  <Material Like="3" RefID="4"/>
  <Block PosX="1" PosY="1.5" PosZ="0" Delay="40" Speed="2" Size="1,2,3" Opacity="0.5">
    <Animation Filename="blink.xml" Loops="forever"/><Animation Name="a" TextureUID="2" Time="20"/>
    <Animation><Frame TextureUID="4" Time="5"/><Frame TextureUID="2" Name="1" Time="5"/></Animation>
  </Block>
</Scene>
