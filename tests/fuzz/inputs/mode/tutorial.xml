<Game BlockSize="20" BlockSpacing="1" Window="0,420,300,0">
  <Texture Filename="sheet.png" RefID="1" Mask="0,0,0" Filter="nearest"/>
  <Atlas Filename="spin.gif" RefID="2"/>
  <Material TexRefID="1" RefID="3" Color="255,200,200"/>
  <Material Like="3" RefID="4"/>
  <Figure Name="Two" Type="Template" Kicks="srs" Spins="yes" SpawnX="1"><Kick From="0" To="R"><Try X="1" Y="0"/></Kick>
    <Block PosX="0" PosY="0"><Animation Name="clear" Filename="blink.xml"/></Block><Block PosX="1" PosY="0"/></Figure>
  <Clear Step="9"/><Garbage Rows="2"/><Goal Garbage="4" Rank="time"/>
</Game>
