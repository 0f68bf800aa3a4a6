<!--
  Marathon: clear 150 lines as the pieces fall ever faster.

  To make a mode of your own, copy this file anywhere, change what you like, and play it by its
  name or its path. Every setting may be left out; docs/modes.md lists them all. Times are in milliseconds.
  Name and Description are what the menu shows, and Order is the mode's place in it.
-->
<Game Version="1" Name="Marathon" Order="10" Description="Clear lines as the pieces fall ever faster."
      Columns="10" Rows="20" Previews="5" Hold="yes" Ghost="yes">
  <!-- The pieces. Add <Figure> elements of your own beside these, or instead of them. -->
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- The game is won at this many Lines, or after a Time. With no goal it is endless. -->
  <Goal Lines="150"/>

  <!-- The level rises every so many Lines. Gravity is the time a piece takes to fall one row, level by level. -->
  <Levels Start="1" Lines="10"
          Gravity="1000, 793, 617.796, 472.729, 355.197, 262.004, 189.677, 134.735, 93.882, 64.152,
                   42.976, 28.218, 18.153, 11.439, 7.059, 4.264, 2.52, 1.457, 0.833"/>

  <!-- A piece that has landed locks after the Delay. Moving it starts the delay again, up to Resets times. -->
  <Lock Delay="500" Resets="15"/>

  <!-- Play stops for this long while full rows dissolve. With 0 it goes straight on. -->
  <Clear Pause="300"/>

  <!-- Each list gives the points for 0, 1, 2... lines. All but the drops are multiplied by the level. -->
  <Scoring Lines="0, 100, 300, 500, 800" MiniSpin="100, 200, 400" Spin="400, 800, 1200, 1600"
           PerfectClear="0, 800, 1200, 1800, 2000" BackToBackPerfectClear="3200"
           BackToBackPercent="150" Combo="50" SoftDrop="1" HardDrop="2"/>

  <!-- What the player can choose in the menu. The empty choice is the mode as it is written above. -->
  <Option Name="Level">
    <Choice Name="1"/>
    <Choice Name="2"><Levels Start="2"/></Choice>
    <Choice Name="3"><Levels Start="3"/></Choice>
    <Choice Name="4"><Levels Start="4"/></Choice>
    <Choice Name="5"><Levels Start="5"/></Choice>
    <Choice Name="6"><Levels Start="6"/></Choice>
    <Choice Name="7"><Levels Start="7"/></Choice>
    <Choice Name="8"><Levels Start="8"/></Choice>
    <Choice Name="9"><Levels Start="9"/></Choice>
    <Choice Name="10"><Levels Start="10"/></Choice>
    <Choice Name="11"><Levels Start="11"/></Choice>
    <Choice Name="12"><Levels Start="12"/></Choice>
    <Choice Name="13"><Levels Start="13"/></Choice>
    <Choice Name="14"><Levels Start="14"/></Choice>
    <Choice Name="15"><Levels Start="15"/></Choice>
  </Option>
  <Option Name="Lines">
    <Choice Name="150"/>
    <Choice Name="Endless" Title="Endless"><Goal/></Choice>
  </Option>
</Game>
