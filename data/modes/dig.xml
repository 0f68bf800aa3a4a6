<!--
  Dig: a race down through rows of garbage, each with one hole.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Dig" Order="40" Description="Dig through rows of garbage against the clock.">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- This many rows are on the board at once. More rise to replace those cleared, whenever a combo ends. -->
  <Garbage Rows="9"/>

  <!-- The game is won once this many are cleared. With no goal, garbage rises for ever. -->
  <Goal Garbage="18" Rank="time"/>

  <!-- With Lines="0" the level never rises, so a piece always falls one row in the time that Gravity gives. -->
  <Levels Lines="0" Gravity="1000"/>

  <!-- Play goes straight on after a clear. -->
  <Clear Pause="0"/>

  <!-- What the player can choose in the menu. The empty choice is the mode as it is written above. -->
  <Option Name="Rows">
    <Choice Name="10" Title="10 rows"><Goal Garbage="10"/></Choice>
    <Choice Name="18"/>
    <Choice Name="100" Title="100 rows"><Goal Garbage="100"/></Choice>
  </Option>
</Game>
