<Theme>
  <Block>
    <Connected><Animation><Frame TextureUID="sheet.png" Rect="0,4,0,6"/></Animation></Connected>
    <Locked Texture="spin.gif" Tint="no"/>
  </Block>
  <Piece Name="T" Offset="1,1"><Ghost><Animation Filename="spin.gif"/></Ghost></Piece>
  <Atlas Filename="spin.gif" Time="40"/>
</Theme>
