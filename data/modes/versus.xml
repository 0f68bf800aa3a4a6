<!--
  Versus: clears send garbage to the other boards, and the last one standing wins the round.
  docs/versus.md explains each setting.
-->
<Game Version="1" Name="Versus" Order="15" Description="Send garbage to a bot or a friend until one board is left.">
  <Figures Filename="../figures/tetrominoes.xml"/>
  <Match RoundsToWin="2"/>

  <!-- The lines sent for clearing 0, 1, 2... rows. These are the numbers of Table="chain": write Table="surge" or
       Table="classic" in their place for those tables. -->
  <Attack Lines="0, 0, 1, 2, 4" MiniSpin="0, 0, 1, 2, 4" Spin="0, 2, 4, 6, 10"
          Combo="0" ComboPercent="25" BackToBack="1" BackToBackGrows="yes" PerfectClear="10"/>

  <!-- Garbage waits for the Delay. Up to Cap rows then rise after each piece that clears nothing. -->
  <Incoming Delay="333" Cap="8" Messiness="0" ClearsBlock="yes"/>

  <!-- In a long round, each second adds to the multiplier of attack, and to gravity in rows a second. -->
  <Overtime AttackAfter="180000" AttackGrowth="0.008" GravityAfter="120000" GravityGrowth="0.21"/>

  <Levels Lines="0" Gravity="833"/>
  <Clear Pause="0"/>
</Game>
