<Game Name="A" Order="9" Columns="8" Rows="9" HiddenRows="4" Previews="2" Undo="3" Hold="no" Glide="yes" Deal="nes" TopOut="wipe">
  <Figures Filename="figures.xml"/><Well><Polygon Points="2,0 5,0 7,8 0,8"/></Well>
  <Levels Start="2" Lines="5" FirstLines="9" Gravity="800, 0.5"/><Lock On="delay" Delay="500" Resets="3"/><Entry Delay="9,8"/>
  <Handling DAS="99" ARR="9" SoftDrop="33.3" Quirks="nes"/><Scoring Lines="1,2" Combo="100"/><Clear Pause="180"/><Goal Lines="9" Time="999"/>
</Game>
