<Theme Author="A" Licence="B">
  <Backdrop Filename="spin.gif" Fit="tile" Scale="2" Dim="0.2"/><Well Texture="sheet.png" Fit="contain"/>
  <Walls Thickness="1"><Animation><Frame Color="9,9,9" Time="9"/></Animation></Walls>
  <Panel Filename="sheet.png" Border="1" Width="4"/><Light Sun="1,2,3"/><Music Filename="beep.wav" LoopStart="0.01"/>
</Theme>
