<Scene Version="1" Background="#2a2160">
  <!-- A picture of regions, with no blocks. The horizon is y = 0. Its edges stay smooth however far you zoom. -->
  <Camera Window="-16,16,12,-6"/>
  <Picture>
    <Region Name="dusk" Color="#4d2a7a"><Ellipse RadiusX="21" RadiusY="14"/></Region>
    <Region Name="afterglow" Color="#86348a"><Ellipse RadiusX="16" RadiusY="11.4"/></Region>
    <Region Name="glow" Color="#cc4b86"><Ellipse RadiusX="12" RadiusY="9.4"/></Region>
    <Region Name="halo" Color="#fb7d74"><Ellipse RadiusX="8.6" RadiusY="7.8"/></Region>
    <Region Name="sun" Color="#ffdc82">
      <Intersect>
        <Translate Y="1.8"><Ellipse RadiusX="4.6" RadiusY="4.6"/></Translate>
        <Complement>
          <Union>
            <Translate Y="0.6"><Rectangle Width="10" Height="0.4"/></Translate>
            <Translate Y="1.6"><Rectangle Width="10" Height="0.26"/></Translate>
            <Translate Y="2.6"><Rectangle Width="10" Height="0.12"/></Translate>
          </Union>
        </Complement>
      </Intersect>
    </Region>
    <Region Name="moon" Color="#fdf0dc">
      <Translate X="-12.4" Y="9.2">
        <Intersect>
          <Ellipse RadiusX="1.2" RadiusY="1.2"/>
          <Complement><Translate X="-0.55" Y="0.35"><Ellipse RadiusX="1.05" RadiusY="1.05"/></Translate></Complement>
        </Intersect>
      </Translate>
    </Region>
    <Region Name="stars" Color="#fdf0dc">
      <Union>
        <Translate X="13.4" Y="10">
          <Polygon Points="0,0.6 0.12,0.12 0.6,0 0.12,-0.12 0,-0.6 -0.12,-0.12 -0.6,0 -0.12,0.12"/>
        </Translate>
        <Translate X="10.6" Y="11"><Ellipse RadiusX="0.08" RadiusY="0.08"/></Translate>
        <Translate X="14.8" Y="7.8"><Ellipse RadiusX="0.07" RadiusY="0.07"/></Translate>
        <Translate X="-8.8" Y="10.9"><Ellipse RadiusX="0.08" RadiusY="0.08"/></Translate>
        <Translate X="-15" Y="7"><Ellipse RadiusX="0.06" RadiusY="0.06"/></Translate>
      </Union>
    </Region>
    <Region Name="gulls" Color="#3a2168">
      <Union>
        <Polyline Points="3.9,7.1 4.5,7.2 5,6.8 5.4,7.3 6,7.4" Width="0.13"/>
        <Polyline Points="6.5,6 6.9,6.1 7.2,5.8 7.5,6.15 7.9,6.2" Width="0.1"/>
      </Union>
    </Region>
    <Region Name="far hills" Color="#5a2a78">
      <Polygon Points="-30,0 -19,4 -16,2.8 -12.6,5.2 -10.4,3.1 -9,3.7 -4.6,0 6,0 10.6,3 12,2.3 15,4.4 30,0"/>
    </Region>
    <Region Name="near hills" Color="#33205f">
      <Polygon Points="-26,0 -15,2.7 -13,1.4 -11.2,2 -7.4,0 9.6,0 13.4,1.9 15,1.2 18,2.6 26,0"/>
    </Region>
    <Region Name="sea" Color="#1a1d52e8"><Translate Y="-50"><Rectangle Width="200" Height="100"/></Translate></Region>
    <Region Name="reflection" Color="#ffa878">
      <Union>
        <Polyline Points="-4.4,-0.5 4.2,-0.5" Width="0.34"/>
        <Polyline Points="-3.2,-1.35 3.7,-1.35" Width="0.3"/>
        <Polyline Points="-2.8,-2.2 2.2,-2.2" Width="0.26"/>
        <Polyline Points="-1.3,-3.05 1.9,-3.05" Width="0.22"/>
        <Polyline Points="-1.1,-3.9 0.6,-3.9" Width="0.18"/>
        <Polyline Points="-0.1,-4.75 0.5,-4.75" Width="0.14"/>
      </Union>
    </Region>
    <Region Name="sails" Color="#fdf0dc">
      <Translate X="-7.6" Y="-2.4">
        <Xor>
          <RightTriangle Width="-2.6" Height="4.8"/>
          <Translate X="0.25"><RightTriangle Width="1.9" Height="3.9"/></Translate>
          <Translate X="-0.85" Y="1.1"><Ellipse RadiusX="0.42" RadiusY="0.42"/></Translate>
        </Xor>
      </Translate>
    </Region>
    <Region Name="hull" Color="#f0587a"><Polygon Points="-10.4,-2.7 -4.9,-2.7 -6,-3.6 -9.8,-3.6"/></Region>
    <Region Name="wake" Color="#8f86d8"><Polyline Points="-13.4,-3.8 -5.6,-3.8"/></Region>
  </Picture>
</Scene>
