<Scene Version="1" Background="#1d1440">
  <!-- Perspective: fronts stay square and shrink with distance, and sides face the middle of the window. -->
  <Camera Window="-27,27,22.5,-22.5"/>
  <Perspective FieldOfView="60" ShadeX="0.8" ShadeY="1"/>
  <Light Sun="-1,2,5" Shadow="0.28" Occlusion="0.4" ShadowColor="#ece4ff"/>
  <Faces Edges="bevelled"/>
  <Model Filename="robot/robot.vox" PosX="-21" PosY="-19" PosZ="-9">
    <Key Index="1" Glow="1"><Animation Filename="robot/blink.xml"/></Key>
  </Model>
  <Fill From="-400" To="12" Color="#51409c"><Translate Y="-20"><Rectangle Width="36" Height="0"/></Translate></Fill>
  <Fill From="-6" To="-4" Color="#7a4fe0">
    <Xor><Rectangle Width="52" Height="44"/><Rectangle Width="48" Height="40"/></Xor>
  </Fill>
  <Fill From="-24" To="-22" Color="#b455dc">
    <Xor><Rectangle Width="52" Height="44"/><Rectangle Width="48" Height="40"/></Xor>
  </Fill>
  <Fill From="-46" To="-44" Color="#f062b4">
    <Xor><Rectangle Width="52" Height="44"/><Rectangle Width="48" Height="40"/></Xor>
  </Fill>
  <Fill From="-76" To="-74" Color="#ff8f8a">
    <Xor><Rectangle Width="52" Height="44"/><Rectangle Width="48" Height="40"/></Xor>
  </Fill>
  <Fill From="-120" To="-118" Color="#ffc98a">
    <Xor><Rectangle Width="52" Height="44"/><Rectangle Width="48" Height="40"/></Xor>
  </Fill>
  <Picture><Region Color="#ffe3a8"><Ellipse RadiusX="4.4" RadiusY="4.4"/></Region></Picture>
</Scene>
