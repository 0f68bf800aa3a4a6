<!--
  Ultra: two minutes to score. Spins, quads and back-to-back chains pay best.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Ultra" Order="30" Description="Score all that you can before time runs out.">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- The game ends after this Time, and the highest score is the best. -->
  <Goal Time="120000" Rank="score"/>

  <!-- With Lines="0" the level never rises, so a piece always falls one row in the time that Gravity gives. -->
  <Levels Lines="0" Gravity="1000"/>

  <!-- Play goes straight on after a clear. -->
  <Clear Pause="0"/>

  <!-- What the player can choose in the menu. The empty choice is the mode as it is written above. -->
  <Option Name="Minutes">
    <Choice Name="1" Title="1 minute"><Goal Time="60000"/></Choice>
    <Choice Name="2"/>
    <Choice Name="3" Title="3 minutes"><Goal Time="180000"/></Choice>
    <Choice Name="5" Title="5 minutes"><Goal Time="300000"/></Choice>
    <Choice Name="10" Title="10 minutes"><Goal Time="600000"/></Choice>
  </Option>
</Game>
