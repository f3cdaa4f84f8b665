<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="dungeon" tilewidth="16" tileheight="16" tilecount="2160" columns="24">
 <image source="dungeon.png" width="384" height="1440"/>
 <tile id="0" type="wall"/>
 <tile id="15" probability="9"/>
 <tile id="36" probability="9"/>
 <tile id="48" type="shadow"/>
 <tile id="96" type="terrain.water">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="144" type="terrain.acid">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="192" type="terrain.lava">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="240" type="terrain.grass">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="288" type="terrain.rubble">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="336" type="terrain.pit">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="384" type="terrain.ice">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="432" type="terrain.carpet">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="carpet"/>
  </properties>
 </tile>
 <tile id="480" type="terrain.mud">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="528" type="terrain.other"/>
 <tile id="576" type="terrain.other2"/>
 <tile id="624" type="terrain.other3">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="672" type="floor" probability="14"/>
 <tile id="673" type="floor" probability="14"/>
 <tile id="674" type="floor" probability="12"/>
 <tile id="675" type="floor" probability="4"/>
 <tile id="676" type="floor" probability="4"/>
 <tile id="677" type="floor" probability="4"/>
 <tile id="678" type="floor" probability="2"/>
 <tile id="679" type="floor"/>
 <tile id="680" type="corridor"/>
 <tile id="681" type="corridor"/>
 <tile id="682" type="corridor"/>
 <tile id="683" type="rock" probability="10"/>
 <tile id="684" type="rock"/>
 <tile id="685" type="rock"/>
 <tile id="690">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="acid"/>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="terrain" value="lava"/>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="mud"/>
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="720" type="door.open.horizontal.single">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="721" type="door.open.horizontal.first">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="722" type="door.open.horizontal.middle">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="723" type="door.open.horizontal.last">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="724" type="door.open.vertical.single">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="725" type="door.open.vertical.first">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="726" type="door.open.vertical.middle">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="727" type="door.open.vertical.last">
  <properties>
   <property name="kinds" value="open"/>
  </properties>
 </tile>
 <tile id="728" type="door.closed.horizontal.single"/>
 <tile id="729" type="door.closed.horizontal.first"/>
 <tile id="730" type="door.closed.horizontal.middle"/>
 <tile id="731" type="door.closed.horizontal.last"/>
 <tile id="732" type="door.closed.vertical.single"/>
 <tile id="733" type="door.closed.vertical.first"/>
 <tile id="734" type="door.closed.vertical.middle"/>
 <tile id="735" type="door.closed.vertical.last"/>
 <tile id="736" type="door.locked.horizontal.single">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="737" type="door.locked.horizontal.first">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="738" type="door.locked.horizontal.middle">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="739" type="door.locked.horizontal.last">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="740" type="door.locked.vertical.single">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="741" type="door.locked.vertical.first">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="742" type="door.locked.vertical.middle">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="743" type="door.locked.vertical.last">
  <properties>
   <property name="kinds" value="locked"/>
  </properties>
 </tile>
 <tile id="744" type="lock.red.horizontal.single"/>
 <tile id="745" type="lock.red.horizontal.first"/>
 <tile id="746" type="lock.red.horizontal.middle"/>
 <tile id="747" type="lock.red.horizontal.last"/>
 <tile id="748" type="lock.red.vertical.single"/>
 <tile id="749" type="lock.red.vertical.first"/>
 <tile id="750" type="lock.red.vertical.middle"/>
 <tile id="751" type="lock.red.vertical.last"/>
 <tile id="752" type="lock.blue.horizontal.single"/>
 <tile id="753" type="lock.blue.horizontal.first"/>
 <tile id="754" type="lock.blue.horizontal.middle"/>
 <tile id="755" type="lock.blue.horizontal.last"/>
 <tile id="756" type="lock.blue.vertical.single"/>
 <tile id="757" type="lock.blue.vertical.first"/>
 <tile id="758" type="lock.blue.vertical.middle"/>
 <tile id="759" type="lock.blue.vertical.last"/>
 <tile id="760" type="lock.green.horizontal.single"/>
 <tile id="761" type="lock.green.horizontal.first"/>
 <tile id="762" type="lock.green.horizontal.middle"/>
 <tile id="763" type="lock.green.horizontal.last"/>
 <tile id="764" type="lock.green.vertical.single"/>
 <tile id="765" type="lock.green.vertical.first"/>
 <tile id="766" type="lock.green.vertical.middle"/>
 <tile id="767" type="lock.green.vertical.last"/>
 <tile id="768" type="lock.yellow.horizontal.single"/>
 <tile id="769" type="lock.yellow.horizontal.first"/>
 <tile id="770" type="lock.yellow.horizontal.middle"/>
 <tile id="771" type="lock.yellow.horizontal.last"/>
 <tile id="772" type="lock.yellow.vertical.single"/>
 <tile id="773" type="lock.yellow.vertical.first"/>
 <tile id="774" type="lock.yellow.vertical.middle"/>
 <tile id="775" type="lock.yellow.vertical.last"/>
 <tile id="776" type="lock.purple.horizontal.single"/>
 <tile id="777" type="lock.purple.horizontal.first"/>
 <tile id="778" type="lock.purple.horizontal.middle"/>
 <tile id="779" type="lock.purple.horizontal.last"/>
 <tile id="780" type="lock.purple.vertical.single"/>
 <tile id="781" type="lock.purple.vertical.first"/>
 <tile id="782" type="lock.purple.vertical.middle"/>
 <tile id="783" type="lock.purple.vertical.last"/>
 <tile id="784" type="lock.orange.horizontal.single"/>
 <tile id="785" type="lock.orange.horizontal.first"/>
 <tile id="786" type="lock.orange.horizontal.middle"/>
 <tile id="787" type="lock.orange.horizontal.last"/>
 <tile id="788" type="lock.orange.vertical.single"/>
 <tile id="789" type="lock.orange.vertical.first"/>
 <tile id="790" type="lock.orange.vertical.middle"/>
 <tile id="791" type="lock.orange.vertical.last"/>
 <tile id="792" type="lock.cyan.horizontal.single"/>
 <tile id="793" type="lock.cyan.horizontal.first"/>
 <tile id="794" type="lock.cyan.horizontal.middle"/>
 <tile id="795" type="lock.cyan.horizontal.last"/>
 <tile id="796" type="lock.cyan.vertical.single"/>
 <tile id="797" type="lock.cyan.vertical.first"/>
 <tile id="798" type="lock.cyan.vertical.middle"/>
 <tile id="799" type="lock.cyan.vertical.last"/>
 <tile id="800" type="lock.white.horizontal.single"/>
 <tile id="801" type="lock.white.horizontal.first"/>
 <tile id="802" type="lock.white.horizontal.middle"/>
 <tile id="803" type="lock.white.horizontal.last"/>
 <tile id="804" type="lock.white.vertical.single"/>
 <tile id="805" type="lock.white.vertical.first"/>
 <tile id="806" type="lock.white.vertical.middle"/>
 <tile id="807" type="lock.white.vertical.last"/>
 <tile id="808" type="key.red"/>
 <tile id="809" type="key.blue"/>
 <tile id="810" type="key.green"/>
 <tile id="811" type="key.yellow"/>
 <tile id="812" type="key.purple"/>
 <tile id="813" type="key.orange"/>
 <tile id="814" type="key.cyan"/>
 <tile id="815" type="key.white"/>
 <tile id="816" type="start"/>
 <tile id="817" type="exit"/>
 <tile id="818" type="unknown"/>
 <tile id="819" type="door.secret">
  <properties>
   <property name="kinds" value="secret"/>
  </properties>
 </tile>
 <tile id="820" type="entity.key"/>
 <tile id="821" type="entity.chest">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="chest"/>
  </properties>
 </tile>
 <tile id="822" type="entity.trap">
  <properties>
   <property name="entity" value="trap"/>
  </properties>
 </tile>
 <tile id="823" type="entity.torch">
  <properties>
   <property name="entity" value="torch"/>
  </properties>
 </tile>
 <tile id="824" type="entity.monster">
  <properties>
   <property name="entity" value="monster"/>
  </properties>
 </tile>
 <tile id="825" type="entity.goblin">
  <properties>
   <property name="entity" value="goblin"/>
  </properties>
 </tile>
 <tile id="826" type="entity.skeleton">
  <properties>
   <property name="entity" value="skeleton"/>
  </properties>
 </tile>
 <tile id="827" type="entity.rat">
  <properties>
   <property name="entity" value="rat"/>
  </properties>
 </tile>
 <tile id="828" type="entity.bat">
  <properties>
   <property name="entity" value="bat"/>
  </properties>
 </tile>
 <tile id="829" type="entity.spider">
  <properties>
   <property name="entity" value="spider"/>
  </properties>
 </tile>
 <tile id="830" type="entity.slime">
  <properties>
   <property name="entity" value="slime"/>
  </properties>
 </tile>
 <tile id="831" type="entity.boss">
  <properties>
   <property name="entity" value="boss"/>
  </properties>
 </tile>
 <tile id="832" type="entity.merchant">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="merchant"/>
  </properties>
 </tile>
 <tile id="833" type="entity.npc">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="npc"/>
  </properties>
 </tile>
 <tile id="834" type="entity.statue">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="statue"/>
  </properties>
 </tile>
 <tile id="835" type="entity.pillar">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="pillar"/>
  </properties>
 </tile>
 <tile id="836" type="entity.altar">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="altar"/>
  </properties>
 </tile>
 <tile id="837" type="entity.barrel">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="barrel"/>
  </properties>
 </tile>
 <tile id="838" type="entity.crate">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="crate"/>
  </properties>
 </tile>
 <tile id="839" type="entity.table">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="table"/>
  </properties>
 </tile>
 <tile id="840" type="entity.bookshelf">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="bookshelf"/>
  </properties>
 </tile>
 <tile id="841" type="entity.fountain">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="fountain"/>
  </properties>
 </tile>
 <tile id="842" type="entity.potion">
  <properties>
   <property name="entity" value="potion"/>
  </properties>
 </tile>
 <tile id="843" type="entity.gold">
  <properties>
   <property name="entity" value="gold"/>
  </properties>
 </tile>
 <tile id="844" type="entity.rock">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="rock"/>
  </properties>
 </tile>
 <tile id="845" type="entity.throne">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="throne"/>
  </properties>
 </tile>
 <tile id="846" type="entity.coffin">
  <properties>
   <property name="blocks" type="bool" value="true"/>
   <property name="entity" value="coffin"/>
  </properties>
 </tile>
 <tile id="847" type="entity.bones">
  <properties>
   <property name="entity" value="bones"/>
  </properties>
 </tile>
 <tile id="848" type="entity.mushroom">
  <properties>
   <property name="entity" value="mushroom"/>
  </properties>
 </tile>
 <tile id="864" type="style.portcullis.horizontal.single"/>
 <tile id="865" type="style.portcullis.horizontal.first"/>
 <tile id="866" type="style.portcullis.horizontal.middle"/>
 <tile id="867" type="style.portcullis.horizontal.last"/>
 <tile id="868" type="style.portcullis.vertical.single"/>
 <tile id="869" type="style.portcullis.vertical.first"/>
 <tile id="870" type="style.portcullis.vertical.middle"/>
 <tile id="871" type="style.portcullis.vertical.last"/>
 <tile id="872" type="style.portcullis.red.horizontal.single"/>
 <tile id="873" type="style.portcullis.red.horizontal.first"/>
 <tile id="874" type="style.portcullis.red.horizontal.middle"/>
 <tile id="875" type="style.portcullis.red.horizontal.last"/>
 <tile id="876" type="style.portcullis.red.vertical.single"/>
 <tile id="877" type="style.portcullis.red.vertical.first"/>
 <tile id="878" type="style.portcullis.red.vertical.middle"/>
 <tile id="879" type="style.portcullis.red.vertical.last"/>
 <tile id="880" type="style.portcullis.blue.horizontal.single"/>
 <tile id="881" type="style.portcullis.blue.horizontal.first"/>
 <tile id="882" type="style.portcullis.blue.horizontal.middle"/>
 <tile id="883" type="style.portcullis.blue.horizontal.last"/>
 <tile id="884" type="style.portcullis.blue.vertical.single"/>
 <tile id="885" type="style.portcullis.blue.vertical.first"/>
 <tile id="886" type="style.portcullis.blue.vertical.middle"/>
 <tile id="887" type="style.portcullis.blue.vertical.last"/>
 <tile id="888" type="style.portcullis.green.horizontal.single"/>
 <tile id="889" type="style.portcullis.green.horizontal.first"/>
 <tile id="890" type="style.portcullis.green.horizontal.middle"/>
 <tile id="891" type="style.portcullis.green.horizontal.last"/>
 <tile id="892" type="style.portcullis.green.vertical.single"/>
 <tile id="893" type="style.portcullis.green.vertical.first"/>
 <tile id="894" type="style.portcullis.green.vertical.middle"/>
 <tile id="895" type="style.portcullis.green.vertical.last"/>
 <tile id="896" type="style.portcullis.yellow.horizontal.single"/>
 <tile id="897" type="style.portcullis.yellow.horizontal.first"/>
 <tile id="898" type="style.portcullis.yellow.horizontal.middle"/>
 <tile id="899" type="style.portcullis.yellow.horizontal.last"/>
 <tile id="900" type="style.portcullis.yellow.vertical.single"/>
 <tile id="901" type="style.portcullis.yellow.vertical.first"/>
 <tile id="902" type="style.portcullis.yellow.vertical.middle"/>
 <tile id="903" type="style.portcullis.yellow.vertical.last"/>
 <tile id="904" type="style.portcullis.purple.horizontal.single"/>
 <tile id="905" type="style.portcullis.purple.horizontal.first"/>
 <tile id="906" type="style.portcullis.purple.horizontal.middle"/>
 <tile id="907" type="style.portcullis.purple.horizontal.last"/>
 <tile id="908" type="style.portcullis.purple.vertical.single"/>
 <tile id="909" type="style.portcullis.purple.vertical.first"/>
 <tile id="910" type="style.portcullis.purple.vertical.middle"/>
 <tile id="911" type="style.portcullis.purple.vertical.last"/>
 <tile id="912" type="style.portcullis.orange.horizontal.single"/>
 <tile id="913" type="style.portcullis.orange.horizontal.first"/>
 <tile id="914" type="style.portcullis.orange.horizontal.middle"/>
 <tile id="915" type="style.portcullis.orange.horizontal.last"/>
 <tile id="916" type="style.portcullis.orange.vertical.single"/>
 <tile id="917" type="style.portcullis.orange.vertical.first"/>
 <tile id="918" type="style.portcullis.orange.vertical.middle"/>
 <tile id="919" type="style.portcullis.orange.vertical.last"/>
 <tile id="920" type="style.portcullis.cyan.horizontal.single"/>
 <tile id="921" type="style.portcullis.cyan.horizontal.first"/>
 <tile id="922" type="style.portcullis.cyan.horizontal.middle"/>
 <tile id="923" type="style.portcullis.cyan.horizontal.last"/>
 <tile id="924" type="style.portcullis.cyan.vertical.single"/>
 <tile id="925" type="style.portcullis.cyan.vertical.first"/>
 <tile id="926" type="style.portcullis.cyan.vertical.middle"/>
 <tile id="927" type="style.portcullis.cyan.vertical.last"/>
 <tile id="928" type="style.portcullis.white.horizontal.single"/>
 <tile id="929" type="style.portcullis.white.horizontal.first"/>
 <tile id="930" type="style.portcullis.white.horizontal.middle"/>
 <tile id="931" type="style.portcullis.white.horizontal.last"/>
 <tile id="932" type="style.portcullis.white.vertical.single"/>
 <tile id="933" type="style.portcullis.white.vertical.first"/>
 <tile id="934" type="style.portcullis.white.vertical.middle"/>
 <tile id="935" type="style.portcullis.white.vertical.last"/>
 <tile id="936" type="style.shutter.horizontal.single"/>
 <tile id="937" type="style.shutter.horizontal.first"/>
 <tile id="938" type="style.shutter.horizontal.middle"/>
 <tile id="939" type="style.shutter.horizontal.last"/>
 <tile id="940" type="style.shutter.vertical.single"/>
 <tile id="941" type="style.shutter.vertical.first"/>
 <tile id="942" type="style.shutter.vertical.middle"/>
 <tile id="943" type="style.shutter.vertical.last"/>
 <tile id="944" type="style.shutter.red.horizontal.single"/>
 <tile id="945" type="style.shutter.red.horizontal.first"/>
 <tile id="946" type="style.shutter.red.horizontal.middle"/>
 <tile id="947" type="style.shutter.red.horizontal.last"/>
 <tile id="948" type="style.shutter.red.vertical.single"/>
 <tile id="949" type="style.shutter.red.vertical.first"/>
 <tile id="950" type="style.shutter.red.vertical.middle"/>
 <tile id="951" type="style.shutter.red.vertical.last"/>
 <tile id="952" type="style.shutter.blue.horizontal.single"/>
 <tile id="953" type="style.shutter.blue.horizontal.first"/>
 <tile id="954" type="style.shutter.blue.horizontal.middle"/>
 <tile id="955" type="style.shutter.blue.horizontal.last"/>
 <tile id="956" type="style.shutter.blue.vertical.single"/>
 <tile id="957" type="style.shutter.blue.vertical.first"/>
 <tile id="958" type="style.shutter.blue.vertical.middle"/>
 <tile id="959" type="style.shutter.blue.vertical.last"/>
 <tile id="960" type="style.shutter.green.horizontal.single"/>
 <tile id="961" type="style.shutter.green.horizontal.first"/>
 <tile id="962" type="style.shutter.green.horizontal.middle"/>
 <tile id="963" type="style.shutter.green.horizontal.last"/>
 <tile id="964" type="style.shutter.green.vertical.single"/>
 <tile id="965" type="style.shutter.green.vertical.first"/>
 <tile id="966" type="style.shutter.green.vertical.middle"/>
 <tile id="967" type="style.shutter.green.vertical.last"/>
 <tile id="968" type="style.shutter.yellow.horizontal.single"/>
 <tile id="969" type="style.shutter.yellow.horizontal.first"/>
 <tile id="970" type="style.shutter.yellow.horizontal.middle"/>
 <tile id="971" type="style.shutter.yellow.horizontal.last"/>
 <tile id="972" type="style.shutter.yellow.vertical.single"/>
 <tile id="973" type="style.shutter.yellow.vertical.first"/>
 <tile id="974" type="style.shutter.yellow.vertical.middle"/>
 <tile id="975" type="style.shutter.yellow.vertical.last"/>
 <tile id="976" type="style.shutter.purple.horizontal.single"/>
 <tile id="977" type="style.shutter.purple.horizontal.first"/>
 <tile id="978" type="style.shutter.purple.horizontal.middle"/>
 <tile id="979" type="style.shutter.purple.horizontal.last"/>
 <tile id="980" type="style.shutter.purple.vertical.single"/>
 <tile id="981" type="style.shutter.purple.vertical.first"/>
 <tile id="982" type="style.shutter.purple.vertical.middle"/>
 <tile id="983" type="style.shutter.purple.vertical.last"/>
 <tile id="984" type="style.shutter.orange.horizontal.single"/>
 <tile id="985" type="style.shutter.orange.horizontal.first"/>
 <tile id="986" type="style.shutter.orange.horizontal.middle"/>
 <tile id="987" type="style.shutter.orange.horizontal.last"/>
 <tile id="988" type="style.shutter.orange.vertical.single"/>
 <tile id="989" type="style.shutter.orange.vertical.first"/>
 <tile id="990" type="style.shutter.orange.vertical.middle"/>
 <tile id="991" type="style.shutter.orange.vertical.last"/>
 <tile id="992" type="style.shutter.cyan.horizontal.single"/>
 <tile id="993" type="style.shutter.cyan.horizontal.first"/>
 <tile id="994" type="style.shutter.cyan.horizontal.middle"/>
 <tile id="995" type="style.shutter.cyan.horizontal.last"/>
 <tile id="996" type="style.shutter.cyan.vertical.single"/>
 <tile id="997" type="style.shutter.cyan.vertical.first"/>
 <tile id="998" type="style.shutter.cyan.vertical.middle"/>
 <tile id="999" type="style.shutter.cyan.vertical.last"/>
 <tile id="1000" type="style.shutter.white.horizontal.single"/>
 <tile id="1001" type="style.shutter.white.horizontal.first"/>
 <tile id="1002" type="style.shutter.white.horizontal.middle"/>
 <tile id="1003" type="style.shutter.white.horizontal.last"/>
 <tile id="1004" type="style.shutter.white.vertical.single"/>
 <tile id="1005" type="style.shutter.white.vertical.first"/>
 <tile id="1006" type="style.shutter.white.vertical.middle"/>
 <tile id="1007" type="style.shutter.white.vertical.last"/>
 <tile id="1008" type="style.boss.horizontal.single"/>
 <tile id="1009" type="style.boss.horizontal.first"/>
 <tile id="1010" type="style.boss.horizontal.middle"/>
 <tile id="1011" type="style.boss.horizontal.last"/>
 <tile id="1012" type="style.boss.vertical.single"/>
 <tile id="1013" type="style.boss.vertical.first"/>
 <tile id="1014" type="style.boss.vertical.middle"/>
 <tile id="1015" type="style.boss.vertical.last"/>
 <tile id="1016" type="style.boss.red.horizontal.single"/>
 <tile id="1017" type="style.boss.red.horizontal.first"/>
 <tile id="1018" type="style.boss.red.horizontal.middle"/>
 <tile id="1019" type="style.boss.red.horizontal.last"/>
 <tile id="1020" type="style.boss.red.vertical.single"/>
 <tile id="1021" type="style.boss.red.vertical.first"/>
 <tile id="1022" type="style.boss.red.vertical.middle"/>
 <tile id="1023" type="style.boss.red.vertical.last"/>
 <tile id="1024" type="style.boss.blue.horizontal.single"/>
 <tile id="1025" type="style.boss.blue.horizontal.first"/>
 <tile id="1026" type="style.boss.blue.horizontal.middle"/>
 <tile id="1027" type="style.boss.blue.horizontal.last"/>
 <tile id="1028" type="style.boss.blue.vertical.single"/>
 <tile id="1029" type="style.boss.blue.vertical.first"/>
 <tile id="1030" type="style.boss.blue.vertical.middle"/>
 <tile id="1031" type="style.boss.blue.vertical.last"/>
 <tile id="1032" type="style.boss.green.horizontal.single"/>
 <tile id="1033" type="style.boss.green.horizontal.first"/>
 <tile id="1034" type="style.boss.green.horizontal.middle"/>
 <tile id="1035" type="style.boss.green.horizontal.last"/>
 <tile id="1036" type="style.boss.green.vertical.single"/>
 <tile id="1037" type="style.boss.green.vertical.first"/>
 <tile id="1038" type="style.boss.green.vertical.middle"/>
 <tile id="1039" type="style.boss.green.vertical.last"/>
 <tile id="1040" type="style.boss.yellow.horizontal.single"/>
 <tile id="1041" type="style.boss.yellow.horizontal.first"/>
 <tile id="1042" type="style.boss.yellow.horizontal.middle"/>
 <tile id="1043" type="style.boss.yellow.horizontal.last"/>
 <tile id="1044" type="style.boss.yellow.vertical.single"/>
 <tile id="1045" type="style.boss.yellow.vertical.first"/>
 <tile id="1046" type="style.boss.yellow.vertical.middle"/>
 <tile id="1047" type="style.boss.yellow.vertical.last"/>
 <tile id="1048" type="style.boss.purple.horizontal.single"/>
 <tile id="1049" type="style.boss.purple.horizontal.first"/>
 <tile id="1050" type="style.boss.purple.horizontal.middle"/>
 <tile id="1051" type="style.boss.purple.horizontal.last"/>
 <tile id="1052" type="style.boss.purple.vertical.single"/>
 <tile id="1053" type="style.boss.purple.vertical.first"/>
 <tile id="1054" type="style.boss.purple.vertical.middle"/>
 <tile id="1055" type="style.boss.purple.vertical.last"/>
 <tile id="1056" type="style.boss.orange.horizontal.single"/>
 <tile id="1057" type="style.boss.orange.horizontal.first"/>
 <tile id="1058" type="style.boss.orange.horizontal.middle"/>
 <tile id="1059" type="style.boss.orange.horizontal.last"/>
 <tile id="1060" type="style.boss.orange.vertical.single"/>
 <tile id="1061" type="style.boss.orange.vertical.first"/>
 <tile id="1062" type="style.boss.orange.vertical.middle"/>
 <tile id="1063" type="style.boss.orange.vertical.last"/>
 <tile id="1064" type="style.boss.cyan.horizontal.single"/>
 <tile id="1065" type="style.boss.cyan.horizontal.first"/>
 <tile id="1066" type="style.boss.cyan.horizontal.middle"/>
 <tile id="1067" type="style.boss.cyan.horizontal.last"/>
 <tile id="1068" type="style.boss.cyan.vertical.single"/>
 <tile id="1069" type="style.boss.cyan.vertical.first"/>
 <tile id="1070" type="style.boss.cyan.vertical.middle"/>
 <tile id="1071" type="style.boss.cyan.vertical.last"/>
 <tile id="1072" type="style.boss.white.horizontal.single"/>
 <tile id="1073" type="style.boss.white.horizontal.first"/>
 <tile id="1074" type="style.boss.white.horizontal.middle"/>
 <tile id="1075" type="style.boss.white.horizontal.last"/>
 <tile id="1076" type="style.boss.white.vertical.single"/>
 <tile id="1077" type="style.boss.white.vertical.first"/>
 <tile id="1078" type="style.boss.white.vertical.middle"/>
 <tile id="1079" type="style.boss.white.vertical.last"/>
 <tile id="1080" type="style.cracked.horizontal.single"/>
 <tile id="1081" type="style.cracked.horizontal.first"/>
 <tile id="1082" type="style.cracked.horizontal.middle"/>
 <tile id="1083" type="style.cracked.horizontal.last"/>
 <tile id="1084" type="style.cracked.vertical.single"/>
 <tile id="1085" type="style.cracked.vertical.first"/>
 <tile id="1086" type="style.cracked.vertical.middle"/>
 <tile id="1087" type="style.cracked.vertical.last"/>
 <tile id="1088" type="style.curtain.horizontal.single"/>
 <tile id="1089" type="style.curtain.horizontal.first"/>
 <tile id="1090" type="style.curtain.horizontal.middle"/>
 <tile id="1091" type="style.curtain.horizontal.last"/>
 <tile id="1092" type="style.curtain.vertical.single"/>
 <tile id="1093" type="style.curtain.vertical.first"/>
 <tile id="1094" type="style.curtain.vertical.middle"/>
 <tile id="1095" type="style.curtain.vertical.last"/>
 <tile id="1096" type="door.barred.north.single"/>
 <tile id="1097" type="door.barred.north.first"/>
 <tile id="1098" type="door.barred.north.middle"/>
 <tile id="1099" type="door.barred.north.last"/>
 <tile id="1100" type="door.barred.east.single"/>
 <tile id="1101" type="door.barred.east.first"/>
 <tile id="1102" type="door.barred.east.middle"/>
 <tile id="1103" type="door.barred.east.last"/>
 <tile id="1104" type="door.barred.south.single"/>
 <tile id="1105" type="door.barred.south.first"/>
 <tile id="1106" type="door.barred.south.middle"/>
 <tile id="1107" type="door.barred.south.last"/>
 <tile id="1108" type="door.barred.west.single"/>
 <tile id="1109" type="door.barred.west.first"/>
 <tile id="1110" type="door.barred.west.middle"/>
 <tile id="1111" type="door.barred.west.last"/>
 <tile id="1112" type="door.ledge.north"/>
 <tile id="1113" type="door.ledge.east"/>
 <tile id="1114" type="door.ledge.south"/>
 <tile id="1115" type="door.ledge.west"/>
 <tile id="1116" type="arrow.one_way.north"/>
 <tile id="1117" type="arrow.one_way.east"/>
 <tile id="1118" type="arrow.one_way.south"/>
 <tile id="1119" type="arrow.one_way.west"/>
 <tile id="1120" type="arrow.shortcut.north"/>
 <tile id="1121" type="arrow.shortcut.east"/>
 <tile id="1122" type="arrow.shortcut.south"/>
 <tile id="1123" type="arrow.shortcut.west"/>
 <tile id="1124" type="entity.small_key"/>
 <tile id="1125" type="entity.small_key.red"/>
 <tile id="1126" type="entity.small_key.blue"/>
 <tile id="1127" type="entity.small_key.green"/>
 <tile id="1128" type="entity.small_key.yellow"/>
 <tile id="1129" type="entity.small_key.purple"/>
 <tile id="1130" type="entity.small_key.orange"/>
 <tile id="1131" type="entity.small_key.cyan"/>
 <tile id="1132" type="entity.small_key.white"/>
 <tile id="1133" type="entity.big_key"/>
 <tile id="1134" type="entity.big_key.red"/>
 <tile id="1135" type="entity.big_key.blue"/>
 <tile id="1136" type="entity.big_key.green"/>
 <tile id="1137" type="entity.big_key.yellow"/>
 <tile id="1138" type="entity.big_key.purple"/>
 <tile id="1139" type="entity.big_key.orange"/>
 <tile id="1140" type="entity.big_key.cyan"/>
 <tile id="1141" type="entity.big_key.white"/>
 <tile id="1142" type="entity.lever"/>
 <tile id="1143" type="entity.lever.red"/>
 <tile id="1144" type="entity.lever.blue"/>
 <tile id="1145" type="entity.lever.green"/>
 <tile id="1146" type="entity.lever.yellow"/>
 <tile id="1147" type="entity.lever.purple"/>
 <tile id="1148" type="entity.lever.orange"/>
 <tile id="1149" type="entity.lever.cyan"/>
 <tile id="1150" type="entity.lever.white"/>
 <tile id="1151" type="entity.item"/>
 <tile id="1152" type="entity.item.red"/>
 <tile id="1153" type="entity.item.blue"/>
 <tile id="1154" type="entity.item.green"/>
 <tile id="1155" type="entity.item.yellow"/>
 <tile id="1156" type="entity.item.purple"/>
 <tile id="1157" type="entity.item.orange"/>
 <tile id="1158" type="entity.item.cyan"/>
 <tile id="1159" type="entity.item.white"/>
 <tile id="1160" type="entity.hookshot"/>
 <tile id="1161" type="entity.bomb"/>
 <tile id="1162" type="entity.boots"/>
 <tile id="1163" type="warp.pad"/>
 <tile id="1164" type="warp.pad.1"/>
 <tile id="1165" type="warp.pad.2"/>
 <tile id="1166" type="warp.pad.3"/>
 <tile id="1167" type="warp.pad.4"/>
 <tile id="1168" type="warp.pad.5"/>
 <tile id="1169" type="warp.pad.6"/>
 <tile id="1170" type="warp.pad.7"/>
 <tile id="1171" type="warp.pad.8"/>
 <tile id="1172" type="warp.pad.9"/>
 <tile id="1173" type="warp.stairs"/>
 <tile id="1174" type="warp.stairs.1"/>
 <tile id="1175" type="warp.stairs.2"/>
 <tile id="1176" type="warp.stairs.3"/>
 <tile id="1177" type="warp.stairs.4"/>
 <tile id="1178" type="warp.stairs.5"/>
 <tile id="1179" type="warp.stairs.6"/>
 <tile id="1180" type="warp.stairs.7"/>
 <tile id="1181" type="warp.stairs.8"/>
 <tile id="1182" type="warp.stairs.9"/>
 <tile id="1183" type="warp.arrival"/>
 <tile id="1184" type="warp.arrival.1"/>
 <tile id="1185" type="warp.arrival.2"/>
 <tile id="1186" type="warp.arrival.3"/>
 <tile id="1187" type="warp.arrival.4"/>
 <tile id="1188" type="warp.arrival.5"/>
 <tile id="1189" type="warp.arrival.6"/>
 <tile id="1190" type="warp.arrival.7"/>
 <tile id="1191" type="warp.arrival.8"/>
 <tile id="1192" type="warp.arrival.9"/>
 <tile id="1193" type="warp.dormant"/>
 <tile id="1194" type="warp.dormant.1"/>
 <tile id="1195" type="warp.dormant.2"/>
 <tile id="1196" type="warp.dormant.3"/>
 <tile id="1197" type="warp.dormant.4"/>
 <tile id="1198" type="warp.dormant.5"/>
 <tile id="1199" type="warp.dormant.6"/>
 <tile id="1200" type="warp.dormant.7"/>
 <tile id="1201" type="warp.dormant.8"/>
 <tile id="1202" type="warp.dormant.9"/>
 <tile id="1203" type="padlock"/>
 <tile id="1204" type="padlock.red"/>
 <tile id="1205" type="padlock.blue"/>
 <tile id="1206" type="padlock.green"/>
 <tile id="1207" type="padlock.yellow"/>
 <tile id="1208" type="padlock.purple"/>
 <tile id="1209" type="padlock.orange"/>
 <tile id="1210" type="padlock.cyan"/>
 <tile id="1211" type="padlock.white"/>
 <wangsets>
  <wangset name="wall" type="mixed" tile="0">
   <wangcolor name="wall" color="#ff5050" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="686" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="687" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="688" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="689" wangid="0,0,1,0,0,0,1,0"/>
  </wangset>
  <wangset name="shadow" type="mixed" tile="48">
   <wangcolor name="shadow" color="#ff5050" tile="48" probability="1"/>
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="54" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="57" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="59" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="64" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="65" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="69" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="77" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="78" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="82" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="85" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="86" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="90" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="91" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.water" type="mixed" tile="96">
   <wangcolor name="terrain.water" color="#ff5050" tile="96" probability="1"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="124" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="141" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="690" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="691" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="692" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.acid" type="mixed" tile="144">
   <wangcolor name="terrain.acid" color="#ff5050" tile="144" probability="1"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="152" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="155" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="158" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="178" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="693" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="694" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="695" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.lava" type="mixed" tile="192">
   <wangcolor name="terrain.lava" color="#ff5050" tile="192" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="220" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="696" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="697" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="698" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.grass" type="mixed" tile="240">
   <wangcolor name="terrain.grass" color="#ff5050" tile="240" probability="1"/>
   <wangtile tileid="241" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="243" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="244" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="245" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="246" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="247" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="248" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="249" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="250" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="251" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="252" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="253" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="254" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="255" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="257" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="258" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="259" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="260" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="261" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="262" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="263" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="264" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="266" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="267" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="268" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="269" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="270" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="271" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="272" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="274" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="275" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="276" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="277" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="278" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="279" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="280" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="281" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="282" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="283" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="284" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="285" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="699" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="700" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="701" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.rubble" type="mixed" tile="288">
   <wangcolor name="terrain.rubble" color="#ff5050" tile="288" probability="1"/>
   <wangtile tileid="289" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="292" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="296" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="297" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="298" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="299" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="300" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="301" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="302" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="303" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="304" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="305" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="306" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="307" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="308" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="309" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="310" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="311" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="312" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="313" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="314" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="315" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="316" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="317" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="318" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="319" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="320" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="321" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="322" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="323" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="324" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="325" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="326" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="327" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="328" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="329" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="330" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="331" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="332" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="333" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="334" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="702" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="703" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="704" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.pit" type="mixed" tile="336">
   <wangcolor name="terrain.pit" color="#ff5050" tile="336" probability="1"/>
   <wangtile tileid="337" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="338" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="339" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="340" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="341" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="342" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="343" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="344" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="345" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="346" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="347" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="348" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="349" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="350" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="351" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="352" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="353" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="354" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="355" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="356" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="357" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="358" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="359" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="362" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="364" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="365" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="366" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="367" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="368" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="370" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="371" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="372" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="373" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="374" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="375" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="376" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="377" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="378" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="379" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="381" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.ice" type="mixed" tile="384">
   <wangcolor name="terrain.ice" color="#ff5050" tile="384" probability="1"/>
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="388" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="391" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="392" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="393" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="394" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="395" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="396" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="397" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="398" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="399" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="400" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="401" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="402" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="403" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="404" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="405" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="406" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="407" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="408" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="409" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="410" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="411" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="412" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="413" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="414" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="415" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="416" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="417" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="418" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="419" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="420" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="421" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="422" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="423" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="424" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="425" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="426" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="427" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="428" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="429" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="430" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="705" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="706" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="707" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.carpet" type="mixed" tile="432">
   <wangcolor name="terrain.carpet" color="#ff5050" tile="432" probability="1"/>
   <wangtile tileid="433" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="434" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="435" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="436" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="437" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="438" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="439" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="440" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="441" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="442" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="443" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="444" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="445" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="446" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="447" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="448" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="450" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="451" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="452" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="453" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="454" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="455" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="456" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="457" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="458" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="459" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="460" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="461" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="462" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="463" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="464" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="465" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="466" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="467" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="468" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="469" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="470" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="471" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="472" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="473" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="474" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="475" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="476" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="477" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="478" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.mud" type="mixed" tile="480">
   <wangcolor name="terrain.mud" color="#ff5050" tile="480" probability="1"/>
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="483" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="484" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="485" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="486" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="487" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="488" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="489" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="490" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="491" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="493" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="494" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="495" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="496" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="497" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="498" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="499" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="500" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="501" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="502" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="503" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="504" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="505" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="506" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="507" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="508" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="509" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="510" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="511" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="512" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="513" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="514" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="515" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="516" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="517" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="518" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="519" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="520" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="521" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="522" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="523" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="524" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="525" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="526" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="708" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="709" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="710" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.other" type="mixed" tile="528">
   <wangcolor name="terrain.other" color="#ff5050" tile="528" probability="1"/>
   <wangtile tileid="529" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="530" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="531" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="532" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="533" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="534" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="535" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="536" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="537" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="538" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="539" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="540" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="541" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="542" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="543" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="544" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="545" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="546" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="547" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="548" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="549" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="550" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="551" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="552" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="553" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="554" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="556" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="557" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="558" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="559" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="560" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="561" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="562" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="563" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="564" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="565" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="566" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="567" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="568" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="569" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="570" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="571" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="572" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="573" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="574" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="711" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="712" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="713" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.other2" type="mixed" tile="576">
   <wangcolor name="terrain.other2" color="#ff5050" tile="576" probability="1"/>
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="578" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="579" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="580" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="581" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="582" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="583" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="584" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="585" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="586" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="587" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="588" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="589" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="590" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="591" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="592" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="593" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="594" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="595" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="596" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="597" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="598" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="599" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="600" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="601" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="602" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="603" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="604" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="605" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="606" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="607" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="608" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="609" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="610" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="611" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="612" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="613" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="614" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="615" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="616" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="617" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="618" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="619" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="620" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="621" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="622" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="714" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="715" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="716" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="terrain.other3" type="mixed" tile="624">
   <wangcolor name="terrain.other3" color="#ff5050" tile="624" probability="1"/>
   <wangtile tileid="625" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="626" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="627" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="628" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="629" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="630" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="631" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="632" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="633" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="634" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="635" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="636" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="637" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="638" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="639" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="640" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="641" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="642" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="643" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="644" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="645" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="646" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="647" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="648" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="649" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="650" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="651" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="652" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="653" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="654" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="655" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="656" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="657" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="658" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="659" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="660" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="661" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="662" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="663" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="664" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="665" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="666" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="667" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="668" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="669" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="670" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="717" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="718" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="719" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
