<!-- Every bullet works out formulas and takes aim in every step. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>5</times><action>
        <fire><direction type="sequence">37</direction><speed>1</speed><bulletRef label="busy"/></fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="busy">
    <action>
      <repeat><times>400</times><action>
        <changeDirection>
          <direction type="aim">($rand - 0.5)*20 + 90/(1 + $rank)</direction>
          <term>30 - 10*$rank</term>
        </changeDirection>
        <wait>1</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
