<?php
/**
 * The Arcade Game block. Its attributes have the same names as the shortcode's.
 *
 * @package ArcadeElements
 */

defined( 'ABSPATH' ) || exit;

/**
 * Renders the block.
 *
 * @param array $attributes The block's settings.
 * @return string
 */
function arcade_elements_render_block( $attributes ) {
	$game = empty( $attributes['game'] ) ? '' : arcade_elements_render( $attributes );
	return $game ? sprintf( '<div %s>%s</div>', get_block_wrapper_attributes( array( 'class' => 'arcade-elements-game' ) ), $game ) : '';
}

/** Registers the block and its editor. */
function arcade_elements_register_block() {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' );
	// Each file adds to the arcadeElements global, and uses what the ones before it added.
	foreach ( array( 'preview', 'sidebar', 'editor' ) as $name ) {
		$handle = "arcade-elements-$name";
		wp_register_script( $handle, plugins_url( "block/$name.js", ARCADE_ELEMENTS_FILE ), $needs, ARCADE_ELEMENTS_VERSION, true );
		wp_set_script_translations( $handle, 'arcade-elements' );
		$needs = array( $handle );
	}
	$data = array(
		'games'      => arcade_elements_games(),
		'attributes' => arcade_elements_attribute_table(),
		'scriptUrl'  => arcade_elements_script_url(),
		'postersUrl' => plugins_url( 'posters/', ARCADE_ELEMENTS_FILE ),
	);
	wp_add_inline_script( 'arcade-elements-preview', 'window.arcadeElements = ' . wp_json_encode( $data ) . ';', 'before' );
	register_block_type( dirname( ARCADE_ELEMENTS_FILE ) . '/block', array( 'render_callback' => 'arcade_elements_render_block' ) );
}
add_action( 'init', 'arcade_elements_register_block' );
