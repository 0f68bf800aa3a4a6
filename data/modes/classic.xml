<!--
  Classic: the rules of the NES, with its frames (60.0988 a second) as times. Level 1 here is its level 0.
  Deal="nes" picks any figure at any time, and rolls once more on a repeat.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Classic" Order="60" Description="The 8-bit rules: no hold, no kicks, no mercy."
      Deal="nes" Previews="1" Hold="no" Ghost="no" HardDrop="no">
  <Figures Filename="../figures/nes.xml"/>

  <!-- From 48 frames a row down to 1. For the NES's level 18, use Start="19" FirstLines="130". -->
  <Levels Start="1" Lines="10"
          Gravity="798.685, 715.488, 632.292, 549.096, 465.899, 382.703, 299.507, 216.31, 133.114, 99.836,
                   83.196, 83.196, 83.196, 66.557, 66.557, 66.557, 49.918, 49.918, 49.918, 33.279,
                   33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 33.279, 16.639"/>

  <!-- There is no lock delay: a piece locks when its next step down fails. -->
  <Lock On="step"/>

  <!-- The wait for the next piece, by the row that the last one locked in, from the floor up: 10 to 18 frames. -->
  <Entry Delay="166, 166, 200, 200, 200, 200, 233, 233, 233, 233, 266, 266, 266, 266, 300"/>
  <Clear Pause="300"/>

  <!-- In place of the player's own: DAS of 16 frames, then every 6, and a soft drop of a row in 2. -->
  <Handling DAS="266" ARR="100" SoftDrop="33.279" Quirks="nes"/>

  <!-- The points for 0, 1, 2... lines, times the level after the clear, and one for each row of the soft drop that is
       still held as the piece locks. There are no bonuses. -->
  <Scoring Lines="0, 40, 100, 300, 1200" PerfectClear="0" BackToBackPerfectClear="0" BackToBackPercent="100"
           Combo="0" Level="after" SoftDrop="1" SoftDropUntilLock="yes"/>
</Game>
