<!--
  Sprint: a race to 40 lines.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Sprint" Order="20" Description="Clear the lines as fast as you can.">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- Rank="time" makes the quickest finish the best game, whatever its score. -->
  <Goal Lines="40" Rank="time"/>

  <!-- With Lines="0" the level never rises, so a piece always falls one row in the time that Gravity gives. -->
  <Levels Lines="0" Gravity="1000"/>

  <!-- Play goes straight on after a clear. -->
  <Clear Pause="0"/>

  <!-- What the player can choose in the menu. The empty choice is the mode as it is written above. -->
  <Option Name="Lines">
    <Choice Name="20" Title="20 lines"><Goal Lines="20"/></Choice>
    <Choice Name="40"/>
    <Choice Name="100" Title="100 lines"><Goal Lines="100"/></Choice>
  </Option>
</Game>
