<Settings Version="1">
  <Handling Das="120" Arr="0" SoftDrop="infinite" DasCut="5" DropGuard="50" Rotation="srs+" HalfTurns="false"/>
  <Controls><MoveLeft Keys="Left J" Pad="X"/><Hold Keys="C, Z"/></Controls>
  <Look Theme="a &amp; b" Angle="-30" Depth="theme" ReducedMotion="true"/>
  <Sound Effects="80" Music="50"/><Display FullScreen="no" Vsync="on" FrameCap="120"/>
</Settings>
